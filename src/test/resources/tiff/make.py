"""Writes the files of this folder again. It needs tifffile, and libtiff's tiffcp.

Plane p holds (3 x + 2 y + 20 p) * gain + offset, which TiffFileTest knows.
"""
import os
import subprocess

import numpy as np
import tifffile

os.chdir(os.path.dirname(os.path.abspath(__file__)))


def write(name, kind, planes=1, gain=1, offset=0, shape=None, samples_last=False, tiffcp=None, **options):
    p, y, x = np.mgrid[:planes, :20, :36]
    values = ((3 * x + 2 * y + 20 * p) * gain + offset).astype(kind)
    values = np.moveaxis(values, 0, -1) if samples_last else values.reshape(*(shape or [-1]), 20, 36)
    options = {"photometric": "minisblack", "metadata": None, **options}
    tifffile.imwrite(name, values, **options)
    if tiffcp:
        subprocess.run(["tiffcp", *tiffcp.split(), name, "copy"], check=True)
        os.replace("copy", name)


TILES = "-t -w 16 -l 16 "
RGB = {"planes": 3, "photometric": "rgb"}
write("big-tiled-deflate.tif", "u2", 2, 300, bigtiff=True, tile=(16, 16), compression="zlib", predictor=True)
write("motorola-lzw.tif", "u2", 1, 300, tiffcp="-B -r 7 -c lzw:2")
write("packbits.tif", "u1", tiffcp=TILES + "-c packbits")
write("zstd.tif", "u2", 1, 300, tiffcp=TILES + "-c zstd:2")
write("float-predictor.tif", "f4", 1, 1.5, -50, tiffcp=TILES + "-c lzw:3")
write("half.tif", "f2", 1, 0.5, -50, compression="zlib")
write("double.tif", "f8", 1, 1.5, -50, compression="zlib", byteorder=">")
write("int8.tif", "i1", 1, 1, -100)
write("int16.tif", "i2", 1, 300, -20000, compression="zlib", predictor=True)
write("int32.tif", "i4", 1, 300, -20000, compression="zlib", predictor=True)
write("white-is-zero.tif", "u1", photometric="miniswhite", tiffcp="-c lzw")
write("two-samples.tif", "u2", 2, 300, samples_last=True, planarconfig="contig", compression="zlib", predictor=True)
write("rgb-planar.tif", "u1", **RGB, planarconfig="separate", tiffcp=TILES + "-c lzw:2")
write("rgb-float.tif", "f4", gain=1.5, **RGB, samples_last=True, compression="zlib")
write("jpeg-grey.tif", "u1", tiffcp="-r 16 -c jpeg:100")
write("jpeg-ycbcr.tif", "u1", **RGB, samples_last=True, tiffcp=TILES + "-c jpeg:100")
write("jpeg-rgb.tif", "u1", **RGB, samples_last=True, tiffcp=TILES + "-c jpeg:r:100")
write("imagej-deflate.tif", "u2", 6, shape=[3, 2], imagej=True, compression="zlib", resolution=(4, 4),
      metadata={"axes": "ZCYX", "unit": "um", "spacing": 2})
write("cz.ome.tif", "u2", 6, shape=[2, 3], ome=True, bigtiff=True, compression="zlib",
      metadata={"axes": "CZYX", "PhysicalSizeX": 250, "PhysicalSizeXUnit": "nm", "PhysicalSizeZ": 2})
with tifffile.TiffWriter("pyramid.tif") as pyramid:
    plane = tifffile.imread("packbits.tif")
    for step in (1, 2):
        pyramid.write(plane[::step, ::step], tile=(16, 16), compression="zlib", metadata=None)
